<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { tooltip } from '../../widgets/tooltip.svelte';

  interface Props extends HTMLButtonAttributes {
    Icon: Component;
    label: string;
    count?: number;
    /** Left out on a phone, where the menu has it. */
    spare?: boolean;
  }

  let { Icon, label, count = 0, spare = false, ...rest }: Props = $props();
</script>

<button
  class={['btn quiet icon', { spare }]}
  aria-label={count ? `${label} (${count})` : label}
  {...rest}
  {@attach tooltip(label)}
>
  <Icon />
  {#if count}<span>{count}</span>{/if}
</button>

<style>
  button {
    position: relative;
  }
  span {
    position: absolute;
    top: 1px;
    right: 0;
    min-width: 16px;
    border-radius: 8px;
    background: var(--gold);
    color: var(--on-gold);
    font-size: 11px;
    line-height: 16px;
  }
  @media (max-width: 700px) {
    .spare {
      display: none;
    }
  }
</style>
