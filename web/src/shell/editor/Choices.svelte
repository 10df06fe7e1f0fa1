<!-- Things to pick by picture or name, under those that a list holds so far. -->
<script lang="ts">
  import Remove from '~icons/lucide/x';
  import { matches, t } from '../i18n';
  import Form from '../widgets/Form.svelte';
  import { tooltip } from '../widgets/tooltip.svelte';
  import type { Choice, ChoiceField } from './contract';
  import { roving } from './roving';

  let { field, onpick }: { field: ChoiceField; onpick: () => void } = $props();
  const MOST_UNSEARCHED = 24;
  let query = $state('');
  let own = $state<HTMLElement>();

  const found = $derived.by(() => {
    const named = field.choices.filter(({ label }) => matches(query, label));
    const byEffect = ({ label, about = '' }: Choice) => matches(query, label, about);
    return named.length ? named : field.choices.filter(byEffect);
  });
  const shown = $derived([
    { look: 'words', choices: found.filter(({ picture }) => !field.look || !picture) },
    { look: field.look, choices: found.filter(({ picture }) => field.look && picture) },
  ]);

  function pick(choice?: Choice): void {
    query = '';
    onpick();
    choice?.run();
  }

  function takeOut(choice: Choice): void {
    choice.run();
    own?.focus({ preventScroll: true });
  }
</script>

<p class="label" tabindex="-1" bind:this={own}>{field.label}</p>
{#if field.help}<p class="muted">{field.help}</p>{/if}
{#if field.chosen}
  <div class={['chosen', field.look]} {@attach roving}>
    {#each field.chosen as choice, index (index)}
      <button
        class="btn"
        data-chosen={choice.key}
        aria-label={t('editor.remove', { name: choice.label })}
        onclick={() => takeOut(choice)}
      >
        {choice.label}<Remove />
      </button>
    {:else}
      <p class="muted">{t('editor.none-named')}</p>
    {/each}
  </div>
{/if}
{#if field.choices.length > MOST_UNSEARCHED}
  <Form send={() => query.trim() && pick(found[0])}>
    <input
      class="input"
      type="search"
      aria-label={t('learn.search')}
      placeholder={t('learn.search')}
      bind:value={query}
    />
  </Form>
  {#if !found.length}<p class="muted">{t('editor.no-match')}</p>{/if}
{/if}
{#each shown.filter(({ choices }) => choices.length) as { look, choices } (look)}
  <div class={['choices', look]} {@attach roving}>
    {#each choices as choice (choice.key)}
      <button
        class={{ btn: look === 'words', taken: choice.taken && !choice.on }}
        data-choice={choice.key}
        aria-label={choice.label}
        aria-pressed={choice.on}
        onclick={() => pick(choice)}
        {@attach look !== 'words' && tooltip([{ strong: choice.label }, ' ', choice.about ?? ''])}
      >
        {#if choice.picture}
          <span class="picture" aria-hidden="true">
            <choice.picture.component {...choice.picture.props} />
          </span>
        {/if}
        {#if look === 'words' || look === 'tile'}<span class="name">{choice.label}</span>{/if}
      </button>
    {/each}
  </div>
{/each}

<style>
  .label {
    font-size: var(--text-sm);
    font-weight: 600;
  }
  .chosen,
  .words {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }
  /* With room to spare, so that the things to pick seldom move as the list grows. */
  .chosen {
    align-content: start;
    min-height: calc(var(--target) + 8px);
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--surface-sunken);
  }
  .chosen.card {
    min-height: calc(2 * var(--target) + 12px);
  }
  .chosen .btn {
    gap: 2px;
    padding-inline: 6px 4px;
    font-size: var(--text-xs);
  }
  .chosen p {
    padding: 6px;
  }
  .btn {
    padding-inline: var(--space-2);
    border-color: var(--line);
  }
  .btn[aria-pressed='true'] {
    border-color: var(--accent);
  }
  .choices:not(.words) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--width), 1fr));
    gap: 6px;
  }
  .choices:not(.words) button {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    border-radius: var(--radius-sm);
    container-type: inline-size;
  }
  .choices:not(.words) .picture {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    height: var(--height);
    font-size: calc(100cqw / 7);
  }
  .choices.card {
    --width: 78px;
    --height: auto;
    --card: 100cqw;
  }
  .choices.tile {
    --width: 78px;
    --height: 82cqw;
  }
  .choices.token {
    --width: 48px;
    --height: 100cqw;
    --icon: 80cqw;
  }
  .choices.token .picture {
    place-items: center;
    font-size: 46cqw;
  }
  .tile .name {
    padding-block: 4px 2px;
    font-size: var(--text-xs);
    line-height: 1.15;
  }
  .choices:not(.words) [aria-pressed='true'] {
    background: var(--accent-soft);
    box-shadow: 0 0 0 3px var(--accent);
  }
  .taken .picture {
    opacity: 0.4;
  }
</style>
