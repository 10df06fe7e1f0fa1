<!-- What one kind of token gets on a row. On a double row it has two rewards, the later above. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import Picture from '../art/Picture.svelte';
  import Points from '../parts/Points.svelte';
  import Signs from '../parts/Signs.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { aboutCard } from '../text/about';
  import { signs } from '../text/signs';
  import { tokensFor } from '../track';
  import type { Token } from '../types';

  let { spaces, token }: { spaces: string[]; token: Token } = $props();

  const table = getTabletop();
  const { track } = $derived(table);
  const own = $derived(spaces.filter((space) => tokensFor(track, space).includes(token)));
  const inTurn = $derived(own.some((space) => track.spaces[own[0]][`${token}_to`].includes(space)));
  const artifact = $derived(table.view.track?.artifact);
</script>

<div class={['rewards', token, { double: inTurn }]}>
  {#each inTurn ? own.toReversed() : [own[0]] as space (space)}
    {const effect = $derived(track.spaces[space][`${token}_reward`]!)}
    {const points = $derived(track.spaces[space][`${token}_points`])}
    {#if effect.do === 'track-artifact' && artifact}
      {const card = $derived(aboutCard(table.catalogue, artifact))}
      <Thing
        id="track-artifact"
        about={{ ...card, lines: [card.lines[0], t('arnak.about.track-artifact')] }}
      >
        <span class="artifact">
          <Picture of={artifact} /><span class="worth"><Points n={points} /></span>
        </span>
      </Thing>
    {:else}
      <div class="reward" aria-hidden="true">
        <Points n={points} /><Signs of={signs(effect)} fit />
      </div>
    {/if}
  {/each}
</div>

<style>
  .rewards {
    display: grid;
    grid-template-columns: 100%;
    align-items: center;
    min-height: 0;
  }
  .reward {
    --largest: 1.45em;
    --room: 2.05em;
    display: flex;
    align-items: center;
    justify-content: center;
    height: 2.1em;
    border-radius: 0.5em;
    background: var(--plate, #1a1408a8);
    color: #fff;
    font-size: 0.9em;
  }
  .notebook .reward {
    flex-direction: row-reverse;
  }
  .double .reward {
    height: 1.75em;
    font-size: 0.8em;
  }
  .artifact {
    position: relative;
    overflow: hidden;
    border: 2px solid #7fb4f0;
    border-radius: var(--corner);
  }
  .worth {
    position: absolute;
    bottom: 0;
    left: 0;
    display: flex;
    font-size: 0.8em;
  }
</style>
