<!-- The guardian who bars the research track, face down until a glass reaches it. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import Glyph from '../art/Glyph.svelte';
  import GuardianTile from '../parts/GuardianTile.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { about, aboutGuardian } from '../text/about';

  const table = getTabletop();
  const { catalogue } = $derived(table);
  const name = $derived(table.view.track!.guardian);
  const { title, lines } = $derived(
    name
      ? aboutGuardian(catalogue, name)
      : about(t('arnak.about.sleeper'), t('arnak.about.sleeper-wakes')),
  );
</script>

<Thing
  id="guardian:track"
  about={about(title, ...lines, t('arnak.about.bars-track'))}
  attempt={name ? 'overcome track' : undefined}
>
  {#if name}<GuardianTile {catalogue} {name} glide={name} />{:else}<span class="asleep">
      <Glyph name="guardian" />?
    </span>{/if}
</Thing>

<style>
  .asleep {
    --glyph: 1.4em;
    display: flex;
    align-items: center;
    justify-content: center;
    border: 0.1em solid #e2643c;
    border-radius: 0.35em;
    background: radial-gradient(#a8401f, #2c0906);
    color: #ffd84a;
    font: 700 1.4em var(--font-display);
  }
</style>
