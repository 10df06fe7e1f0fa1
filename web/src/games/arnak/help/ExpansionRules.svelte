<!-- The rules of Expedition Leaders and of the purple rival. -->
<script lang="ts">
  import { rich, t, type Values } from '$shell/i18n';
  import { Rich } from '$shell/widgets';
  import LeaderPortrait from '../art/LeaderPortrait.svelte';
  import { leadersIn } from '../leaders/boards';
  import LeaderGuide from '../leaders/LeaderGuide.svelte';
  import { leaderName } from '../text/names';
  import { numbered } from '../text/numbered';
  import type { Catalogue } from '../types';
  import Caveats from './Caveats.svelte';
  import { expansionNumbers } from './numbers';

  let { expansions, icons }: { expansions: Catalogue[]; icons: Values } = $props();

  const SECTIONS = ['expansion', 'leaders', 'tracks', 'monkey', 'lizard', 'staff', 'purple'];
  const catalogue = $derived(expansions[0]);
  const values = $derived({ ...icons, ...expansionNumbers(expansions) });
</script>

{#each SECTIONS as section (section)}
  <h2>{t(`arnak.rules.${section}.title`)}</h2>
  {#each numbered(`arnak.rules.${section}`) as key (key)}<p>
      <Rich text={rich(key, values)} />
    </p>{/each}
  {#if section === 'leaders'}
    {#each leadersIn(catalogue) as leader (leader)}
      <details>
        <summary>
          <span class="portrait"><LeaderPortrait of={leader} /></span>
          <span>
            <strong>{leaderName(leader)}</strong><br />{t(`arnak.option.leaders.about.${leader}`)}
          </span>
        </summary>
        <LeaderGuide {catalogue} {leader} />
      </details>
    {/each}
  {/if}
{/each}
<Caveats {catalogue} />

<style>
  details {
    margin-block: var(--space-2);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  summary {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    cursor: pointer;
  }
  summary::after {
    margin-inline: auto var(--space-2);
    content: '▾' / '';
  }
  [open] summary {
    margin-bottom: var(--space-2);
  }
  .portrait {
    flex: 0 0 72px;
    border-radius: var(--radius-sm);
  }
</style>
