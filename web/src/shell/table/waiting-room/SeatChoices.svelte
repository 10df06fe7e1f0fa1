<!-- What a seat may choose for itself while the table waits. -->
<script lang="ts">
  import { server } from '../../api/server.svelte';
  import type { OptionInfo, TableInfo } from '../../api/types';
  import { t } from '../../i18n';
  import SeatValues from '../../new-game/SeatValues.svelte';
  import { bySeat } from '../../options';
  import { playersOf } from '../../players';
  import { openChoices } from './choices';

  interface Props {
    table: TableInfo;
    seat: number;
    /** What has been picked here, by option, and is not yet the table's. */
    wanted: Record<string, string>;
    onpick?: () => void;
  }

  let { table, seat, wanted = $bindable(), onpick }: Props = $props();
  const players = $derived(playersOf(table, 0));
  const values = ({ name }: OptionInfo) => bySeat(table.options[name], players.length);
</script>

{#each openChoices(server.game(table.game)!, table) as option (option.name)}
  <SeatValues
    game={table.game}
    {option}
    label={table.you.seats.length > 1
      ? t(`${table.game}.option.${option.name}.of`, { who: players[seat].name })
      : t(`${table.game}.option.${option.name}.yours`)}
    holder={(value) =>
      players.find(({ index }) => index !== seat && values(option)[index] === value)?.name}
    bind:value={
      () => wanted[option.name] ?? values(option)[seat],
      (value) => {
        wanted = { ...wanted, [option.name]: value };
        onpick?.();
      }
    }
  />
{/each}
