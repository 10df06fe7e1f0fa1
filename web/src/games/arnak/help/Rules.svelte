<script lang="ts">
  import { inline, rich, t } from '$shell/i18n';
  import { Rich } from '$shell/widgets';
  import Glyph from '../art/Glyph.svelte';
  import { GLYPHS } from '../art/glyphs';
  import Detail from '../parts/Detail.svelte';
  import { aboutCard } from '../text/about';
  import { numbered } from '../text/numbered';
  import type { Catalogue } from '../types';
  import ExpansionRules from './ExpansionRules.svelte';
  import { numbers } from './numbers';

  let { catalogue, expansions }: { catalogue: Catalogue; expansions: Catalogue[] } = $props();

  const SECTIONS = ['goal', 'round', 'travel', 'main', 'free', 'score', 'snake', 'solo', 'table'];

  const icons = $derived(
    Object.fromEntries(
      Object.keys(GLYPHS).map((name) => [name, inline(Glyph, { name }, t(`arnak.key.${name}`))]),
    ),
  );
  const values = $derived({ ...icons, ...numbers(catalogue) });
</script>

{#each SECTIONS as section (section)}
  <h2>{t(`arnak.rules.${section}.title`)}</h2>
  {#each numbered(`arnak.rules.${section}`) as key (key)}<p>
      <Rich text={rich(key, values)} />
    </p>{/each}
  {#if section === 'travel'}<Detail about={aboutCard(catalogue, 'ostrich')} {catalogue} />{/if}
{/each}
{#if expansions.length}<ExpansionRules {expansions} {icons} />{/if}
