<!-- What the expansion lacks here, and what nobody has checked against the printed game. -->
<script lang="ts">
  import { list, plain, t } from '$shell/i18n';
  import { cardName } from '../text/names';
  import type { Catalogue } from '../types';

  let { catalogue }: { catalogue: Catalogue } = $props();

  const { items = [], artifacts = [], guardians } = $derived(catalogue.missing ?? {});
  const named = (cards: string[]) => plain(list(cards.map(cardName)));
</script>

<h2>{t('arnak.caveats.title')}</h2>
{#if guardians}
  <p data-missing>
    {t('arnak.caveats.missing', { guardians, items: named(items), artifacts: named(artifacts) })}
  </p>
{/if}
<p>{t('arnak.caveats.unverified')}</p>
