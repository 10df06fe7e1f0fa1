<!-- Lays out, for as long as they can be picked, the things that have no place on the table. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import { slotsOf } from '../leaders/boards';
  import AssistantTile from '../parts/AssistantTile.svelte';
  import CardFace from '../parts/CardFace.svelte';
  import GuardianTile from '../parts/GuardianTile.svelte';
  import IdolSlot from '../parts/IdolSlot.svelte';
  import RewardTile from '../parts/RewardTile.svelte';
  import Signs from '../parts/Signs.svelte';
  import SiteTile from '../parts/SiteTile.svelte';
  import { about, aboutAssistant, aboutCard, aboutGuardian } from '../text/about';
  import { aboutSlot } from '../text/leaders';
  import { tileName } from '../text/names';
  import { sentence } from '../text/words';
  import { getTabletop } from './tabletop.svelte';
  import { inTray } from './targets';
  import Thing from './Thing.svelte';

  const table = getTabletop();
  const { catalogue } = $derived(table);
  const things = $derived([...table.offers.keys()].filter((id) => inTray(id, table.view)));
  const penalty = $derived(-catalogue.fear_tile_points);
  const kind = $derived(things[0]?.split(':')[0]);
</script>

{#if things.length}
  <section aria-label={t(`arnak.tray.${kind}`)}>
    <p>{t(`arnak.tray.${kind}`)}</p>
    <div class="things">
      {#each things as string[] as id (id)}
        {const name = $derived(id.split(':')[1])}
        <div>
          {#if id.startsWith('slot:')}
            {const slot = $derived(slotsOf(catalogue, table.board)[Number(name) - 1])}
            <Thing {id} about={aboutSlot(slot)}>
              <span class="slot"><IdolSlot {slot} /></span>
            </Thing>
          {:else if name in catalogue.guardians}
            <Thing {id} about={aboutGuardian(catalogue, name)}>
              <span class="large"><GuardianTile {catalogue} {name} /></span>
            </Thing>
          {:else if name in catalogue.site_tiles}
            {const effect = $derived(catalogue.site_tiles[name])}
            <Thing {id} about={about(tileName(name), sentence(effect))}>
              <span class="large"><SiteTile tile={name} {effect} /></span>
            </Thing>
          {:else if name in catalogue.cards}
            <Thing {id} about={aboutCard(catalogue, name)}>
              <CardFace {catalogue} card={name} />
            </Thing>
          {:else if name in catalogue.assistants}
            <Thing {id} about={aboutAssistant(catalogue, name, false)}>
              <span class="assistant"><AssistantTile {catalogue} {name} /></span>
            </Thing>
          {:else if name in catalogue.rewards}
            <Thing {id} about={about(t('arnak.about.bonus'), sentence(catalogue.rewards[name]))}>
              <span class="tile"><RewardTile effect={catalogue.rewards[name]} /></span>
            </Thing>
          {:else}
            <Thing
              {id}
              about={about(
                t('arnak.about.fear-tile'),
                t('arnak.about.fear-tile-cost', { points: penalty }),
              )}
            >
              <span class="tile"><Signs of={['fear', `−${penalty}`]} /></span>
            </Thing>
          {/if}
        </div>
      {/each}
    </div>
  </section>
{/if}

<style>
  section {
    align-self: center;
    max-width: 100%;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-2);
  }
  p {
    padding: var(--space-1) var(--space-3) 0;
    font-size: var(--text-sm);
    font-weight: 600;
  }
  .things {
    display: flex;
    gap: 12px;
    padding: 8px 12px 12px;
    overflow-x: auto;
    font-size: 0.9em;
  }
  .things > div {
    flex: none;
  }
  .assistant {
    display: grid;
    width: 6em;
    height: 6.5em;
  }
  .large {
    display: grid;
    width: 8.5em;
    height: 7.5em;
  }
  .slot {
    display: grid;
    font-size: 26px;
  }
  .tile {
    display: grid;
    font-size: 30px;
  }
</style>
