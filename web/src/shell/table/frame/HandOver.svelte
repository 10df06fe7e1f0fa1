<!-- Keeps a hand hidden on a shared screen until its owner takes over. -->
<script lang="ts">
  import type { Player } from '../../game';
  import { t } from '../../i18n';
  import PlayerMark from '../../widgets/PlayerMark.svelte';

  let { player, ontakeover }: { player: Player; ontakeover: () => void } = $props();
</script>

<div class="cover">
  <!-- The focus stops short of the button, so that the last player's Enter cannot press it. -->
  <div class="panel v-stack" style:border-color={player.colour}>
    <PlayerMark {player} size="3rem" />
    <h2 tabindex="-1" {@attach (heading) => heading.focus()}>
      {t('cover.title', { name: player.name })}
    </h2>
    <p class="muted">{t('cover.text')}</p>
    <button class="btn primary large" data-action="take-over" onclick={ontakeover}>
      {t('cover.take-over', { name: player.name })}
    </button>
  </div>
</div>

<style>
  .cover {
    position: absolute;
    inset: 0;
    z-index: 20;
    display: grid;
    place-items: end center;
    padding: var(--space-4) var(--space-4) 6cqh;
    background: linear-gradient(rgb(10 16 15 / 0.1), rgb(10 16 15 / 0.75));
  }
  h2 {
    outline: none;
  }
  .panel {
    justify-items: center;
    gap: var(--space-3);
    width: min(100%, 24rem);
    padding: var(--space-5);
    border-width: 3px;
    box-shadow: var(--shadow-2);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
