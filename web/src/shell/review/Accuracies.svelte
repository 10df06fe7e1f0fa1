<!-- Each player's accuracy and mistakes. Choosing one shows the rest of the review for them. -->
<script lang="ts">
  import type { Player } from '../game';
  import { t } from '../i18n';
  import PlayerName from '../widgets/PlayerName.svelte';
  import { mistakesOf, SIZES, type GameReview } from './review';

  let {
    review,
    players,
    seat = $bindable(),
  }: { review: GameReview; players: Player[]; seat: number } = $props();
  const name = $props.id();
</script>

<fieldset class="field">
  <legend class="visually-hidden">{t('review.whose')}</legend>
  {#each review.seats! as { accuracy }, index (index)}
    {const mistakes = $derived(mistakesOf(review, index))}
    <label class="panel" style:--colour={players[index].colour} data-accuracy={index}>
      <input class="covering" type="radio" {name} value={index} bind:group={seat} />
      <span class="name"><PlayerName player={players[index]} /></span>
      <span class="dial" style:--share="{accuracy ?? 0}%">
        <strong>{accuracy === null ? '–' : `${Math.round(accuracy)}%`}</strong>
        <small>{t('review.accuracy')}</small>
      </span>
      <span class="counts">
        {#each SIZES as size (size)}
          {const count = $derived(mistakes.filter((mistake) => mistake.size === size).length)}
          <span style:--size={count ? `var(--${size})` : 'var(--line)'}>
            {t(`review.count.${size}`, { count })}
          </span>
        {/each}
      </span>
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
    gap: var(--space-3);
  }
  label {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-2) var(--space-4);
    padding: var(--space-3);
  }
  label:has(:checked) {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
  }
  .name {
    flex-basis: 100%;
    text-align: center;
  }
  .dial {
    display: grid;
    place-content: center;
    width: 92px;
    height: 92px;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--surface) 84%, transparent 86%),
      conic-gradient(var(--colour) var(--share), var(--surface-sunken) 0);
    line-height: 1.1;
    text-align: center;
  }
  strong {
    font: 700 1.45rem/1.1 var(--font-display);
  }
  small {
    color: var(--ink-soft);
    font-size: 11px;
  }
  .counts {
    display: grid;
    font-size: var(--text-sm);
  }
  .counts span::before {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 6px;
    border-radius: 50%;
    background: var(--size);
    content: '';
  }
</style>
