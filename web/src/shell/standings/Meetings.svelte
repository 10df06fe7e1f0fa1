<!-- How often someone finished ahead of each opponent, level with them, and behind. -->
<script lang="ts">
  import { t } from '../i18n';

  interface Row {
    id: string;
    label: string;
    wins: number;
    ties: number;
    losses: number;
  }

  const COUNTS = ['wins', 'ties', 'losses'] as const;

  let { rows }: { rows: Row[] } = $props();
</script>

<table class="figures" data-meetings>
  <thead>
    <tr>
      <th scope="col">{t('meetings.opponent')}</th>
      {#each COUNTS as count (count)}<th scope="col">{t(`meetings.${count}`)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row.id)}
      <tr>
        <th scope="row">
          <bdi>{row.label}</bdi>
          <span class="bar" aria-hidden="true">
            {#each COUNTS as count (count)}<span class={count} style:flex={row[count]}
              ></span>{/each}
          </span>
        </th>
        {#each COUNTS as count (count)}<td>{row[count]}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  tbody th {
    width: 50%;
    overflow-wrap: anywhere;
  }
  .bar {
    display: flex;
    height: 5px;
    margin-top: 3px;
    overflow: hidden;
    border-radius: 3px;
  }
  .wins {
    background: var(--accent);
  }
  .ties {
    background: var(--gold);
  }
  .losses {
    background: var(--line);
  }
</style>
