<!-- The stacks of assistants who wait to be recruited. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import AssistantTile from '../parts/AssistantTile.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { about, aboutAssistant } from '../text/about';
  import type { AssistantStack } from '../types';

  let { stack, stranded = false }: { stack: AssistantStack; stranded?: boolean } = $props();

  const table = getTabletop();
  const { top: name, count } = $derived(stack);
</script>

<div class="stack">
  {#if name}
    {const { title, lines } = $derived(aboutAssistant(table.catalogue, name, false))}
    {const how = $derived(
      t(stranded ? 'arnak.about.stranded' : 'arnak.about.supply', { n: count }),
    )}
    <Thing id="{stranded ? 'stranded' : 'supply'}:{name}" about={about(title, ...lines, how)}>
      {#key name}<AssistantTile catalogue={table.catalogue} {name} glide={name} />{/key}
      <span class="count">{count}</span>
    </Thing>
  {/if}
</div>

<style>
  .stack {
    width: 100%;
    height: 100%;
    border-radius: 0.5em;
    background: #0004;
  }
  .count {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0 0.35em;
    border-radius: 0.6em 0 0.5em;
    background: #39434f;
    color: #fff;
    font: 700 0.75em/1.4 var(--font);
  }
</style>
