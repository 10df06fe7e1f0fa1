<!-- The Mystic's rituals, each under the Fear that it costs. -->
<script lang="ts">
  import Glyph from '../art/Glyph.svelte';
  import Signs from '../parts/Signs.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { aboutRitual } from '../text/leaders';
  import { signs } from '../text/signs';
  import { ritualPile } from './boards';

  let { seat, prefix }: { seat: number; prefix: string } = $props();

  const table = getTabletop();
  const pile = $derived(ritualPile(table.view.players[seat].pieces!));
  const choosing = $derived(!prefix && table.view.pending?.do === 'ritual');
</script>

<div>
  {#each table.catalogue.boards!.mystic.printed.rituals! as { fear, effect } (fear)}
    <Thing
      id="{prefix}ritual:{fear}"
      about={aboutRitual(table.catalogue, fear)}
      attempt={choosing ? `ritual ${fear}` : undefined}
    >
      <span class={['plaque', { out: fear > pile }]}>
        <Signs of={[String(fear), 'fear']} />
        <Glyph name="ritual" />
        <Signs of={signs(effect)} />
      </span>
    </Thing>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template: 5.4em / repeat(3, minmax(0, 1fr));
    align-content: center;
    gap: 0.5em;
    padding-inline: 0.2em;
  }
  .out > :global(img) {
    filter: grayscale(1);
    opacity: 0.5;
  }
</style>
