<!-- How this table differs from the game out of the box. -->
<script lang="ts">
  import { server } from '../../api/server.svelte';
  import type { OptionInfo, TableInfo } from '../../api/types';
  import { ruleText } from '../../clocks/words';
  import type { Options } from '../../game';
  import { t } from '../../i18n';
  import { changedOptions, dealPath, optionLabel, valueLabel } from '../../options';
  import { playersOf } from '../../players';
  import { isRated } from '../../standings/rated';
  import ShareLink from '../../widgets/ShareLink.svelte';
  import KnownDeal from './KnownDeal.svelte';

  let { table, warn = true }: { table: TableInfo; warn?: boolean } = $props();
  const game = $derived(server.game(table.game)!);
  const players = $derived(table.seats.length);
  const changed = $derived(changedOptions(game, table.options, players));
  const deal = $derived(
    table.seed &&
      table.origin === 'new' &&
      dealPath(game, { players, seed: table.seed, options: table.options as Options }),
  );

  function valueText(option: OptionInfo): string {
    const value = changed[option.name];
    if (!option.per_seat || !Array.isArray(value)) return valueLabel(game.name, option, value);
    return playersOf(table, 0)
      .map(({ name, index }) =>
        t('seat-option.has', { who: name, what: valueLabel(game.name, option, value[index]) }),
      )
      .join(' · ');
  }
</script>

<dl>
  {#each game.options.filter((option) => option.name in changed) as option (option.name)}
    <div>
      <dt>
        {optionLabel(game.name, option)}
        {#if option.house_rule}<span class="badge">{t('option.house-rule')}</span>{/if}
      </dt>
      <dd>{valueText(option)}</dd>
    </div>
  {/each}
  {#if table.rated}
    <div>
      <dt>{t('rated.label')}</dt>
      <dd>{t(isRated(table) ? 'option.yes' : 'rated.void')}</dd>
    </div>
  {/if}
  {#if table.listed}
    <div>
      <dt>{t('listing.listed')}</dt>
      <dd>{t('option.yes')}</dd>
    </div>
  {/if}
  {#if table.clock}
    <div>
      <dt>{t('clock.title')}</dt>
      <dd>{ruleText(table.clock)}</dd>
    </div>
    <div>
      <dt>{t('clock.at-deadline.label')}</dt>
      <dd>{t(`clock.at-deadline.${table.clock.at_deadline}`)}</dd>
    </div>
  {/if}
  <div>
    <dt>{t('new.hints')}</dt>
    <dd>{t(table.hints ? 'option.yes' : 'option.no')}</dd>
  </div>
  <div>
    <dt>{t('memory.allow')}</dt>
    <dd>{t(table.memory_aid ? 'option.yes' : 'option.no')}</dd>
  </div>
  <div>
    <dt>{t('deal.label')}</dt>
    <dd>{t(table.known_deal ? 'deal.known' : 'common.random')}</dd>
  </div>
</dl>
{#if warn}<KnownDeal {table} />{/if}
{#if deal}<ShareLink label={t('seed.link')} url={server.info.base_url + deal} />{/if}

<style>
  div {
    display: flex;
    justify-content: space-between;
    gap: var(--space-4);
    padding-block: var(--space-1);
    font-size: var(--text-sm);
  }
  dt {
    color: var(--ink-soft);
  }
  dd {
    font-weight: 600;
    text-align: end;
    overflow-wrap: anywhere;
  }
</style>
