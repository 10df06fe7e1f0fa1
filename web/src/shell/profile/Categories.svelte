<!-- The mean points in each row of the score sheet. -->
<script lang="ts">
  import { oneDecimal } from '../format';
  import { loadGame } from '../games';
  import { t } from '../i18n';
  import Fault from '../widgets/Fault.svelte';

  let { game, means }: { game: string; means: Record<string, number> } = $props();
  const name = $derived(game);
  const loading = $derived(loadGame(name));
  const largest = $derived(Math.max(1, ...Object.values(means).map(Math.abs)));
</script>

{#await loading then { module }}
  <table class="figures" data-categories>
    <tbody>
      {#each module.scoreCategories.filter((category) => category in means) as category (category)}
        {const mean = $derived(means[category])}
        <tr>
          <th scope="row">{t(`${game}.score.${category}`)}</th>
          <td class="bar">
            <span class={{ lost: mean < 0 }} style:width="{(100 * Math.abs(mean)) / largest}%"
            ></span>
          </td>
          <td>{oneDecimal(mean)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{:catch error}
  <Fault {error} />
{/await}

<style>
  .figures td {
    text-align: end;
  }
  .bar {
    width: 42%;
  }
  span {
    display: block;
    height: 12px;
    border-radius: 3px;
    background: var(--accent);
  }
  .lost {
    background: var(--danger);
  }
</style>
