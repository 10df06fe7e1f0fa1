<!-- The exile piles, and what is left in the face-down stacks. -->
<script lang="ts">
  import { list, plain, t } from '$shell/i18n';
  import { Dialog } from '$shell/widgets';
  import CardList from '../parts/CardList.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import { assistantName, guardianName, tileName } from '../text/names';

  let { onclose }: { onclose: () => void } = $props();

  const table = getTabletop();
  const { view, catalogue } = $derived(table);
  const known = $derived([
    ...view.site_stacks.flatMap((stack) => stack.known_at_bottom).map(tileName),
    ...(view.guardians_at_bottom ?? []).map(guardianName),
    ...view.supply.flatMap((stack) => stack.known_at_bottom ?? []).map(assistantName),
  ]);
</script>

<Dialog title={t('arnak.piles.title')} width="44rem" {onclose}>
  {#each ['artifact', 'item'] as kind (kind)}
    <CardList
      {catalogue}
      title={t(`arnak.piles.${kind}`)}
      cards={view.exiled.filter((card) => catalogue.cards[card].kind === kind)}
    />
  {/each}
  <p class="muted">
    {t('arnak.piles.stacks', {
      first: view.site_stacks[0].count,
      second: view.site_stacks[1].count,
      guardians: view.guardians_left,
      fear: view.fear_supply,
    })}
    {#if known.length}{t('arnak.piles.bottom', { tiles: plain(list(known)) })}{/if}
    {#if view.track?.spare_idols}{t('arnak.piles.spare-idols', { n: view.track.spare_idols })}{/if}
  </p>
</Dialog>
