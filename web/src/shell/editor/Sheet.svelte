<!-- The open place with its fields, or the list of places. On a phone it lies over the table's foot. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Back from '~icons/lucide/chevron-left';
  import Onward from '~icons/lucide/chevron-right';
  import Pencil from '~icons/lucide/pencil';
  import Close from '~icons/lucide/x';
  import { t } from '../i18n';
  import Choices from './Choices.svelte';
  import type { Place } from './contract';
  import Count from './Count.svelte';
  import type { Draft } from './draft.svelte';

  interface Props {
    draft: Draft;
    places: Place[];
    fault: { text: string; at: string; place?: Place } | null;
    /** What can be done with the position. */
    children: Snippet;
  }

  let { draft, places, fault, children }: Props = $props();
  /** A double click's second half must not answer the next place. */
  const SECOND_CLICK_MS = 300;
  const id = $props.id();
  let listing = $state(false);
  /** Out of the way of a table that is to be picked on, where the sheet would cover it. */
  let folded = $state(false);
  let openedAt = 0;
  let byKeyboard = false;
  let body = $state<HTMLElement>();

  const place = $derived(places.find((each) => each.id === draft.at));
  const fields = $derived(place?.fields() ?? []);
  const groups = $derived([...new Set(places.map(({ group }) => group))]);
  const isHere = $derived(Boolean(place) && fault?.place?.id === place?.id);
  const faulty = $derived(isHere && fields.find(({ name }) => fault!.at.endsWith(`.${name}`)));

  $effect(() => {
    void [draft.at, body];
    [openedAt, folded] = [performance.now(), false];
    if (draft.at) listing = false;
    if (document.activeElement?.closest('.sheet header, svg')) return;
    // Whoever types can go straight on to the next card's name.
    const search =
      byKeyboard && body?.querySelector<HTMLElement>('.field:first-child [type=search]');
    (search || body)?.focus({ preventScroll: true });
  });

  function dropSecondClick(event: MouseEvent): void {
    if (event.detail > 1 && performance.now() - openedAt < SECOND_CLICK_MS) event.stopPropagation();
  }

  /** A letter typed anywhere in the editor begins a search. */
  function onkeydowncapture(event: KeyboardEvent): void {
    byKeyboard = true;
    if (!/^\p{L}$/u.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    if ((event.target as Element).closest('input, select, dialog')) return;
    body?.querySelector<HTMLElement>('[type=search]')?.focus();
  }

  function close(): void {
    [draft.at, listing] = [null, false];
  }
</script>

<svelte:window {onkeydowncapture} onpointerdowncapture={() => (byKeyboard = false)} />

<section
  class={['sheet', { open: place || listing, folded }]}
  aria-label={t('editor.title')}
  data-sheet={place?.id ?? ''}
>
  <header>
    <h2 {id}>{place?.title ?? t('editor.places')}</h2>
    {#if place}
      <button
        class="btn icon"
        data-action="previous"
        aria-label={t('editor.previous')}
        onclick={() => draft.step(-1)}
      >
        <Back />
      </button>
    {/if}
    <button class={['btn', { primary: !place }]} data-action="next" onclick={() => draft.step()}>
      {t(place ? 'editor.next' : 'editor.walk')}<Onward />
    </button>
    <button
      class={['btn quiet icon', { narrow: !place }]}
      data-action="close"
      aria-label={t('common.close')}
      onclick={close}
    >
      <Close />
    </button>
  </header>
  {#if place?.prompt}
    <div class="prompt">
      <p role="status">{place.prompt()}</p>
      <button
        class="btn narrow"
        data-action="fold"
        aria-expanded={!folded}
        onclick={() => (folded = !folded)}
      >
        {t(folded ? 'editor.unfold' : 'editor.fold')}
      </button>
    </div>
  {/if}
  {#key place?.id}
    <div
      class="fields v-stack"
      role="group"
      aria-labelledby={id}
      tabindex="-1"
      bind:this={body}
      onclickcapture={dropSecondClick}
    >
      {#each fields as field (field.name)}
        <div
          class={['field', { faulty: field === faulty }]}
          role="group"
          aria-label={field.label}
          data-field={field.name}
        >
          {#if 'count' in field}<Count {field} />{:else}<Choices
              {field}
              onpick={() => (folded = Boolean(place?.prompt))}
            />{/if}
        </div>
      {:else}
        <p class="muted">{t('editor.help')}</p>
        {#each groups as group (group)}
          <details name="places">
            <summary>{group}</summary>
            <div class="button-row">
              {#each places.filter((each) => each.group === group) as each (each.id)}
                <button class="btn" data-open={each.id} onclick={() => (draft.at = each.id)}>
                  {each.title}
                </button>
              {/each}
            </div>
          </details>
        {/each}
      {/each}
    </div>
  {/key}
  {#if fault}
    {const there = $derived(isHere ? undefined : fault.place)}
    <div class="problem" role="alert">
      <p class="fault">{fault.text}</p>
      {#if there}
        <button class="btn" data-action="show-fault" onclick={() => (draft.at = there.id)}>
          {there.title}<Onward />
        </button>
      {/if}
    </div>
  {/if}
  <footer>
    <button class="btn narrow" data-action="places" onclick={() => (close(), (listing = true))}>
      <Pencil />{t('editor.edit')}
    </button>
    {@render children()}
  </footer>
</section>

<style>
  .sheet {
    z-index: 1;
    display: flex;
    flex-direction: column;
    grid-area: sheet;
    min-width: 0;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
  header,
  footer,
  .problem {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-3);
  }
  header {
    padding-right: var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  h2 {
    flex: 1;
    font-size: 1.05rem;
  }
  .prompt {
    display: flex;
    flex: 0 0 3.9em;
    justify-content: space-between;
    gap: var(--space-2);
    align-items: center;
    padding-inline: var(--space-3);
    background: color-mix(in srgb, var(--gold) 18%, var(--surface));
    font-size: var(--text-sm);
    line-height: 1.25;
  }
  .fields {
    --gap: var(--space-3);
    flex: 1;
    min-height: 0;
    padding: var(--space-3);
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  details {
    margin-bottom: calc(-1 * var(--gap));
    border-top: 1px solid var(--line);
  }
  summary {
    font-weight: 600;
    line-height: 44px;
    cursor: pointer;
  }
  .button-row {
    gap: var(--space-1);
    padding-bottom: var(--space-3);
  }
  .faulty {
    border-radius: var(--radius-sm);
    outline: 2px solid var(--danger);
    outline-offset: 4px;
  }
  .problem {
    flex-wrap: wrap;
    padding-block: var(--space-2);
    border-top: 2px solid var(--danger);
    background: color-mix(in srgb, var(--danger) 8%, var(--surface));
  }
  footer {
    border-top: 1px solid var(--line);
  }
  footer > :global(.btn) {
    flex: 1 1 auto;
  }
  .narrow {
    display: none;
  }
  @media (max-width: 1099px) and (min-height: 501px), (max-width: 659px) {
    .sheet {
      align-self: end;
      max-height: 52dvh;
      border-left: 0;
    }
    .open {
      height: 52dvh;
      border-radius: var(--radius-lg) var(--radius-lg) 0 0;
      box-shadow: 0 -4px 16px rgb(0 0 0 / 0.35);
    }
    .folded {
      height: auto;
    }
    .folded > .fields,
    .sheet:not(.open) > :is(header, .fields),
    .open > footer {
      display: none;
    }
    .narrow {
      display: inline-flex;
    }
  }
</style>
