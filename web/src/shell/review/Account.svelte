<!-- How one player got from the chart's first point to its last. -->
<script lang="ts">
  import type { SeatReview } from '../api/types';
  import type { Player } from '../game';
  import { t } from '../i18n';
  import { MEASURES, rounded } from './review';
  import { changeText, figureText } from './words';

  let { game, player, seat }: { game: string; player: Player; seat: SeatReview } = $props();
  const ROWS = ['start', 'choices', 'mistakes', 'other_choices', 'luck', 'end'] as const;
  const accounts = $derived(
    MEASURES.map((measure) => rounded(seat[measure], measure)).map((account) => ({
      ...account,
      choices: account.mistakes + account.other_choices,
    })),
  );
  /** A chance that is handed back and lost again adds up to more than 100%, which tells nothing. */
  const chancesTell = $derived.by(() => {
    const { choices, luck } = accounts[MEASURES.indexOf('win_chance')];
    return Math.max(Math.abs(choices), Math.abs(luck)) <= 100;
  });
</script>

<section class="panel v-stack" data-account>
  <h2>{t('review.account')}</h2>
  <table class="figures">
    <thead>
      <tr>
        <th scope="col"><bdi>{player.name}</bdi></th>
        <th scope="col">{t(`${game}.why.unit`)}</th>
        <th scope="col">{t('review.measure.win_chance')}</th>
      </tr>
    </thead>
    <tbody>
      {#each ROWS as row (row)}
        {const total = $derived(row === 'start' || row === 'end')}
        {const detail = $derived(row === 'mistakes' || row === 'other_choices')}
        <tr class={{ total, detail }}>
          <th scope="row">{t(`review.part.${row}`)}</th>
          {#each MEASURES as measure, index (measure)}
            {const value = $derived(accounts[index][row])}
            <td class={{ gain: !total && value > 0, loss: !total && value < 0 }}>
              <!-- Each cost in chance is against its own what-if, so their sum means nothing. -->
              {#if measure === 'points' || total || (chancesTell && !detail)}
                {(total ? figureText : changeText)(value, measure)}
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="muted">{t('review.account-key')}</p>
</section>

<style>
  section {
    --gap: var(--space-2);
  }
  table {
    font-size: var(--text-sm);
  }
  bdi {
    overflow-wrap: anywhere;
  }
  td {
    font-weight: 600;
  }
  .total > * {
    font-weight: 700;
  }
  .detail > * {
    padding-block: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 400;
  }
  .detail > th {
    padding-left: var(--space-4);
    font-weight: 400;
  }
  .gain {
    color: var(--accent);
  }
  .loss {
    color: var(--danger);
  }
</style>
