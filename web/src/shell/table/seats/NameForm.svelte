<!-- Asks for a name that nobody else at the table has. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import NameInput from '../../account/NameInput.svelte';
  import { attempt } from '../../api/problems';
  import type { TableInfo } from '../../api/types';
  import { t } from '../../i18n';
  import { playersOf, sameName } from '../../players';
  import Form from '../../widgets/Form.svelte';

  interface Props {
    table: TableInfo;
    /** The seat to be renamed; none for a newcomer. */
    seat?: number;
    start: string;
    send: (name: string) => Promise<void>;
    /** The button. */
    children: Snippet;
  }

  let { table, seat, start, send, children }: Props = $props();
  const id = $props.id();
  let name = $state(untrack(() => start));
  let refused = $state<string | null>(null);

  function submit(): Promise<unknown> | undefined {
    const taken = playersOf(table, 0).some(
      (each) =>
        each.index !== seat && table.seats[each.index].kind !== 'open' && sameName(each.name, name),
    );
    if (!taken) return attempt(() => send(name.trim()));
    refused = name;
  }
</script>

<Form send={submit}>
  <label class="field">
    <span>{t(seat === undefined ? 'waiting.your-name' : 'common.name')}</span>
    <NameInput
      aria-invalid={refused === name}
      aria-describedby={id}
      bind:value={name}
      {@attach (input: HTMLInputElement) =>
        void (seat !== undefined && requestAnimationFrame(() => input.select()))}
    />
  </label>
  {@render children()}
  {#if refused === name}
    <p {id} class="fault" role="alert">
      {t(seat === undefined ? 'waiting.name-taken' : 'error.name-taken')}
    </p>
  {/if}
</Form>
