<!-- A player's assistants and unused boons. Only those in front make moves. -->
<script lang="ts">
  import { t } from '$shell/i18n';
  import AssistantTile from '../parts/AssistantTile.svelte';
  import GuardianTile from '../parts/GuardianTile.svelte';
  import { getTabletop } from '../play/tabletop.svelte';
  import Thing from '../play/Thing.svelte';
  import { about, aboutAssistant, aboutGuardian } from '../text/about';

  let { seat, usable = false }: { seat: number; usable?: boolean } = $props();

  const table = getTabletop();
  const { catalogue } = $derived(table);
  const board = $derived(table.view.players[seat]);
  const prefix = $derived(usable ? '' : 'their-');
  const attempt = (verb: string, name: string) =>
    usable ? `${table.paying ? 'spend' : verb} ${name}` : undefined;
</script>

{#each board.assistants as { name, gold, ready } (name)}
  {const { title, lines } = $derived(aboutAssistant(catalogue, name, gold))}
  <div class="assistant">
    <Thing
      id="{prefix}assistant:{name}"
      about={about(title, ...lines, !ready && t('arnak.reason.assistant-not-ready'))}
      attempt={attempt('assistant', name)}
    >
      <AssistantTile {catalogue} {name} {gold} {ready} glide={name} />
    </Thing>
  </div>
{/each}
{#each board.guardians.filter(({ boon_used }) => !boon_used) as { name } (name)}
  {const { title, lines } = $derived(aboutGuardian(catalogue, name))}
  <div class="boon">
    <Thing id="{prefix}boon:{name}" about={about(title, lines[1])} attempt={attempt('boon', name)}>
      <GuardianTile {catalogue} {name} tamed glide={name} />
    </Thing>
  </div>
{/each}

<style>
  div {
    flex: none;
    width: var(--helper);
    height: var(--helper);
  }
  .boon {
    flex: 0 1 auto;
    min-width: var(--least-boon, var(--boon, var(--helper)));
    width: var(--boon, var(--helper));
    height: var(--boon, var(--helper));
  }
</style>
