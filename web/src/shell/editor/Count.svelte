<!-- A number: one click for a small one, and a box for any. -->
<script lang="ts">
  import Rich from '../widgets/Rich.svelte';
  import type { CountField } from './contract';
  import { range } from './fields';
  import { roving } from './roving';

  let { field }: { field: CountField } = $props();
  const MOST_BUTTONS = 9;
  const numbers = $derived(range(Math.min(field.most + 1, MOST_BUTTONS)));

  function typed({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const count = Math.max(0, Math.min(field.most, Math.trunc(Number(input.value))));
    input.value = String(count);
    field.set(count);
  }
</script>

<span class="label">
  {#if field.icon}<span aria-hidden="true"><Rich text={field.icon} /></span>{/if}{field.label}
</span>
<div {@attach roving}>
  {#each numbers as number (number)}
    <button
      class="btn"
      data-choice={number}
      aria-pressed={number === field.count}
      onclick={() => field.set(number)}
    >
      {number}
    </button>
  {/each}
  {#if field.most >= MOST_BUTTONS}
    <input
      class="input"
      type="number"
      inputmode="numeric"
      min="0"
      max={field.most}
      aria-label={field.label}
      value={field.count}
      onchange={typed}
    />
  {/if}
</div>
{#if field.help}<p class="muted">{field.help}</p>{/if}

<style>
  .label {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font-size: var(--text-sm);
    font-weight: 600;
  }
  div {
    display: flex;
    gap: 2px;
  }
  button {
    flex: 0 1 var(--target);
    min-width: 0;
    padding: 0;
    border-color: var(--line);
  }
  input {
    flex: 0 0 3.9em;
    width: 3.9em;
    padding-inline: var(--space-2) 2px;
  }
  @media (pointer: coarse), (max-width: 700px) {
    div:has(input) button:nth-child(n + 7) {
      display: none;
    }
  }
</style>
