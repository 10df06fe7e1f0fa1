<!-- A leader's portrait and pieces, scaled to fill its parent. Only the one in front makes moves. -->
<script lang="ts">
  import Info from '~icons/lucide/info';
  import { t } from '$shell/i18n';
  import LeaderPortrait from '../art/LeaderPortrait.svelte';
  import Scene from '../art/Scene.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import { leaderName } from '../text/names';
  import Archive from './Archive.svelte';
  import Delivery from './Delivery.svelte';
  import EagleTrack from './EagleTrack.svelte';
  import Income from './Income.svelte';
  import Rituals from './Rituals.svelte';
  import Snacks from './Snacks.svelte';
  import Specialist from './Specialist.svelte';
  import Store from './Store.svelte';

  interface Props {
    seat: number;
    usable?: boolean;
    /** Makes the portrait a button. */
    onportrait?: () => void;
  }
  let { seat, usable = false, onportrait }: Props = $props();

  const LOOKS = {
    captain: { Pieces: Specialist, scene: 'sea', trim: '#1b3566' },
    falconer: { Pieces: EagleTrack, scene: 'sky', trim: '#7c2d1b' },
    baroness: { Pieces: Delivery, scene: 'salon', trim: '#5e1028' },
    professor: { Pieces: Archive, scene: 'library', trim: '#3f2610' },
    explorer: { Pieces: Snacks, scene: 'jungle', trim: '#1d5230' },
    mystic: { Pieces: Rituals, scene: 'gloom', trim: '#2c1f5c' },
  } as const;

  const table = getTabletop();
  const leader = $derived(table.view.players[seat].board as keyof typeof LOOKS);
  const { Pieces, scene, trim } = $derived(LOOKS[leader]);
</script>

<div class="frame" data-owner={usable ? seat : undefined}>
  <div class="board" style:--trim={trim} data-leader={leader} data-held="leader">
    <div class="person">
      {#if onportrait}
        <button
          class="portrait"
          data-action="leader"
          aria-label={t('arnak.leader.open', { leader: leaderName(leader) })}
          onclick={onportrait}
        >
          <LeaderPortrait of={leader} /><span class="info"><Info /></span>
        </button>
      {:else}
        <span class="portrait"><LeaderPortrait of={leader} /></span>
      {/if}
      <strong>{leaderName(leader)}</strong>
      <Store {seat} />
    </div>
    <div class="ground">
      <Scene of={scene} />
      <p>{t(`arnak.leader.${leader}.board`)}</p>
      <div class="pieces"><Pieces {seat} prefix={usable ? '' : 'their-'} /></div>
      <Income {leader} />
    </div>
  </div>
</div>

<style>
  .frame {
    container-type: size;
    height: 100%;
  }
  .board {
    display: grid;
    grid-template: 100% / 5em minmax(0, 1fr);
    gap: 0.3em;
    height: 100%;
    padding: 0.3em;
    border-radius: var(--radius);
    background: linear-gradient(150deg, #fff3, transparent 40%), var(--trim);
    box-shadow:
      inset 0 0 0 1px #f0d58a99,
      var(--shadow-1);
    color: #fff6e2;
    font-size: min(100cqw / 19.6, 100cqh / 9.8);
  }
  .person {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / 100%;
    text-align: center;
  }
  .portrait {
    position: relative;
    border: 0.12em solid #f0d58a;
    border-radius: 0.5em;
  }
  .info {
    position: absolute;
    top: -0.2em;
    left: -0.2em;
    display: flex;
    border-radius: 50%;
    background: var(--trim);
    font-size: 0.9em;
  }
  strong {
    font: 600 0.95em/1.5 var(--font-display);
  }
  .ground {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / 100%;
    overflow: hidden;
    border-radius: 0.45em;
  }
  p {
    position: relative;
    justify-self: center;
    padding: 0 0.8em;
    border-radius: 0 0 0.6em 0.6em;
    background: var(--trim);
    font: 600 0.75em/1.35 var(--font-display);
  }
  .pieces {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    padding: 0.3em 0.35em;
    color: #2b2113;
  }
  .pieces :global(.plaque) {
    --signs-wrap: nowrap;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.15em;
    border: 1px solid #4d3005;
    border-radius: 0.5em;
    background: linear-gradient(#fdf6e0, #ead7a8);
    box-shadow:
      0 0.14em 0 #4d3005,
      0 0.25em 0.3em #0006;
  }
  .pieces :global(.plaque.out) {
    background: #b9b09a;
    box-shadow: inset 0 0.15em 0.4em #0007;
  }
  .pieces :global(small) {
    font: 600 0.72em/1.15 var(--font);
  }
</style>
