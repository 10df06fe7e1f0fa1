<!-- The part of the form for a table among people. -->
<script lang="ts">
  import type { NewSeat, NewTable } from '../api/types';
  import ClockField from '../clocks/ClockField.svelte';
  import { t } from '../i18n';
  import ListingFields from '../lobby/ListingFields.svelte';
  import RatedField from '../standings/RatedField.svelte';

  interface Props {
    /** Goes into the request as it is. */
    settings: Partial<NewTable>;
    seats: NewSeat[];
    seeded: boolean;
  }

  let { settings = $bindable(), seats, seeded }: Props = $props();
  const guests = $derived(seats.some(({ kind, player }) => kind === 'invited' && !player));
</script>

<section class="panel v-stack" data-table-fields>
  <h2>{t('listing.table')}</h2>
  <ListingFields bind:title={settings.title} bind:listed={settings.listed} {guests} />
  <RatedField bind:rated={settings.rated} {seats} {seeded} />
  <ClockField bind:clock={settings.clock} />
</section>
