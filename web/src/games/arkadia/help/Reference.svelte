<!-- The table's buildings or else our own, the four families, and the key to the pictures. -->
<script lang="ts">
  import { matches, t } from '$shell/i18n';
  import { Rich } from '$shell/widgets';
  import Icon from '../art/Icon.svelte';
  import { COLOURS } from '../art/palette';
  import { shapeCells } from '../geometry';
  import CardFace from '../panels/CardFace.svelte';
  import { buildingName, colourName, sealText } from '../text/names';
  import type { Catalogue, Colours, View } from '../types';

  let { catalogue, query, view }: { catalogue: Catalogue; query: string; view?: View } = $props();
  const layout = $derived((view ?? catalogue).layout);

  const KEY = [
    { name: 'seal', icon: { of: 'seal' } },
    { name: 'worker', icon: { of: 'worker', seat: 0 } },
    { name: 'neutral', icon: { of: 'worker' } },
    { name: 'camp', icon: { of: 'camp' } },
    { name: 'piece', icon: { of: 'piece' } },
    { name: 'banner', icon: { of: 'banner' } },
    { name: 'gold', icon: { of: 'gold' } },
    { name: 'card', icon: { of: 'card' } },
  ] as const;

  const total = (cards: Colours) => COLOURS.reduce((sum, colour) => sum + cards[colour], 0);
  /** The colours take turns, among those that the building has cards of. */
  function sampleColour(cards: Colours, index: number) {
    const present = COLOURS.filter((colour) => cards[colour]);
    return present[index % present.length] ?? COLOURS[0];
  }

  const buildings = $derived(
    Object.entries(layout.buildings).filter(([id]) => matches(query, id, buildingName(id))),
  );
  const families = $derived(
    COLOURS.filter((colour) => matches(query, colour, t(`arkadia.family.${colour}`))),
  );
  const key = $derived(
    KEY.filter(({ name }) =>
      matches(query, t(`arkadia.key.${name}.name`), t(`arkadia.key.${name}.text`)),
    ),
  );
</script>

{#if buildings.length}
  <h2>{t('arkadia.reference.buildings')}</h2>
  <ul>
    {#each buildings as [building, { shape, cards }], index (building)}
      <li>
        <CardFace card={{ building, colour: sampleColour(cards, index) }} {layout} />
        <div>
          <h3>{buildingName(building)}</h3>
          <p>
            {t('arkadia.reference.size', {
              squares: shapeCells(shape).length,
              cards: total(cards),
            })}
          </p>
          <p class="counts">
            {#each COLOURS as colour (colour)}<span>
                {cards[colour]}<Rich text={sealText(colour)} />
              </span>{/each}
          </p>
        </div>
      </li>
    {/each}
  </ul>
{/if}

{#if families.length}
  <h2>{t('arkadia.reference.families')}</h2>
  <ul>
    {#each families as colour (colour)}
      <li>
        <span class="large"><Icon of="seal" {colour} /></span>
        <div>
          <h3>{colourName(colour)}</h3>
          <p>{t(`arkadia.family.${colour}`)}</p>
        </div>
      </li>
    {/each}
  </ul>
{/if}

{#if key.length}
  <h2>{t('arkadia.reference.key')}</h2>
  <ul>
    {#each key as { name, icon } (name)}
      <li>
        <span class="large"><Icon {...icon} /></span>
        <div>
          <h3>{t(`arkadia.key.${name}.name`)}</h3>
          <p>{t(`arkadia.key.${name}.text`)}</p>
        </div>
      </li>
    {/each}
  </ul>
{/if}

{#if !buildings.length && !families.length && !key.length}
  <p>{t('arkadia.reference.nothing')}</p>
{/if}

<style>
  h2 {
    margin-block: var(--space-4) var(--space-2);
  }
  h3::first-letter {
    text-transform: uppercase;
  }
  ul {
    --card: 84px;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15.5rem, 1fr));
    gap: var(--space-2);
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--surface-sunken);
    font-size: var(--text-sm);
  }
  .large {
    --icon: 48px;
  }
  .counts {
    display: flex;
    gap: 6px;
    margin-top: var(--space-1);
    white-space: nowrap;
  }
</style>
