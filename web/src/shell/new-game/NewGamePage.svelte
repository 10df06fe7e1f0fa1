<script lang="ts">
  import { untrack } from 'svelte';
  import { me } from '../account/me.svelte';
  import { Refusal } from '../api/client';
  import { attempt } from '../api/problems';
  import { server } from '../api/server.svelte';
  import { createTable, ownSeat } from '../api/tables';
  import type { GameInfo, NewSeat, NewTable } from '../api/types';
  import type { Options } from '../game';
  import { t } from '../i18n';
  import { keepFiles } from '../option-files/shelf.svelte';
  import { changedOptions, cleanSeed, dealPath, isFile, readDeal } from '../options';
  import Banner from '../page/Banner.svelte';
  import PageLayout from '../page/PageLayout.svelte';
  import { route } from '../router.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Form from '../widgets/Form.svelte';
  import ShareLink from '../widgets/ShareLink.svelte';
  import OptionFields from './OptionFields.svelte';
  import { checkOptions, faultyLine, refusalText } from './refusal';
  import SeatFields from './SeatFields.svelte';
  import TableFields from './TableFields.svelte';
  import TypicalScores from './TypicalScores.svelte';
  import { rememberBot, rememberSoloOptions, usualBot } from './usual';

  const TYPING_PAUSE_MS = 300;

  const props: { game: GameInfo } = $props();
  // Read once: the address, and with it the prop, changes before `start` has finished.
  const game = untrack(() => props.game);

  const { name, min_players: least, max_players: most, options: declared } = game;
  const counts = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  const asked = readDeal(game, route.url.searchParams);
  const forRated = route.url.hash === '#rated';

  let players = $state(asked.players ?? Math.max(2, least));
  let seats = $state<NewSeat[]>(
    Array.from({ length: most }, (_, index) =>
      index ? { kind: forRated ? 'invited' : 'bot', bot: usualBot(), name: '' } : ownSeat(),
    ),
  );
  let first = $state<number | null>(null);
  let options = $state<Options>({
    ...Object.fromEntries(declared.map((option) => [option.name, option.default])),
    ...asked.options,
  });
  let typedSeed = $state(asked.seed ?? '');
  let showSeed = $state(Boolean(asked.seed));
  let hints = $state<boolean | null>(null);
  let memoryAid = $state(false);
  let tableSettings = $state<Partial<NewTable>>({ rated: forRated });
  let fault = $state.raw<unknown>(null);

  const seated = $derived(seats.slice(0, players));
  $effect(() => {
    if (players === 1 && seats[0].kind !== 'here') seats[0] = ownSeat();
  });

  const seed = $derived(cleanSeed(typedSeed));
  const deal = $derived(seed ? dealPath(game, { players, seed, options }) : null);
  const people = $derived(seated.filter((seat) => seat.kind !== 'bot').length);
  const amongPeople = $derived(people > 1 || seated.some((seat) => seat.kind === 'invited'));
  const rated = $derived(amongPeople && Boolean(tableSettings.rated));
  const hintsAllowed = $derived(!rated && (hints ?? people <= 1));

  // A file's faults are shown as soon as it is picked, or the typing pauses.
  $effect(() => {
    const chosen = changedOptions(game, options, players);
    let current = true;
    fault = null;
    if (!declared.some((option) => isFile(option) && option.name in chosen)) return;
    const timer = setTimeout(async () => {
      const refusal = await checkOptions(name, players, chosen);
      if (current) fault = refusal;
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });

  async function start(): Promise<void> {
    fault = seed === null ? new Refusal('bad-seed') : null;
    if (fault) return;
    const chosen = changedOptions(game, options, players);
    const table = {
      game: name,
      seats: seated.map(({ kind, name, bot, player }) =>
        kind === 'bot'
          ? { kind, bot }
          : { kind, name: (kind === 'here' && name?.trim()) || null, player },
      ),
      options: chosen,
      first: first !== null && first < players ? first : null,
      seed: seed || null,
      hints: hintsAllowed,
      memory_aid: people > 1 && memoryAid,
      ...(amongPeople ? tableSettings : {}),
    };
    try {
      await createTable(table);
    } catch (error) {
      fault = error;
      return;
    }
    const bot = table.seats.find((seat) => seat.bot)?.bot;
    if (bot) rememberBot(bot);
    if (table.seats[0].name) me.keepName(table.seats[0].name);
    void attempt(() => keepFiles(game, chosen));
    if (players === 1) rememberSoloOptions(game, chosen);
  }
</script>

<PageLayout title={t('new.title')} width="60rem">
  <Banner game={name} title={t(`${name}.title`)} subtitle={t('new.title')} />
  {#if asked.ignored.length}<p class="fault">
      {t('new.ignored', { parts: asked.ignored.join(', ') })}
    </p>{/if}
  <Form send={start}>
    <div class="columns">
      <div class="v-stack">
        <section class="panel v-stack">
          <h2>{t('new.players')}</h2>
          <Choice
            label={t('new.count')}
            values={counts}
            text={(count) => (count === 1 ? t('new.solo') : String(count))}
            bind:value={players}
          />
          <SeatFields bind:seats bind:first {players} named={rated} />
          <TypicalScores game={name} seats={seated} />
          <label class="check">
            <input
              type="checkbox"
              disabled={rated}
              bind:checked={() => hintsAllowed, (on) => (hints = on)}
            />{t('new.hints')}
          </label>
          {#if people > 1}
            <label class="check">
              <input type="checkbox" bind:checked={memoryAid} />
              <span>
                {t('memory.allow')}
                <span class="muted">{t('memory.for-host')}</span>
              </span>
            </label>
          {/if}

          <details bind:open={showSeed}>
            <summary>{t('seed.title')}</summary>
            <div class="v-stack">
              <label class="field">
                <span>{t('seed.label')}</span>
                <input
                  class="input"
                  inputmode="numeric"
                  placeholder={t('common.random')}
                  aria-invalid={seed === null}
                  bind:value={typedSeed}
                />
              </label>
              <p class={seed === null ? 'fault' : 'muted'}>
                {t(seed === null ? 'error.bad-seed' : 'seed.help')}
              </p>
              {#if deal}<ShareLink label={t('seed.link')} url={server.info.base_url + deal} />{/if}
            </div>
          </details>
        </section>
        {#if amongPeople}<TableFields
            bind:settings={tableSettings}
            seats={seated}
            seeded={Boolean(seed)}
          />{/if}
      </div>
      <section class="panel v-stack">
        <h2>{t('new.game')}</h2>
        <OptionFields {game} seats={seated} bind:options />
      </section>
    </div>
    <div class="start">
      {#if fault}
        {const line = $derived(faultyLine(game, options, fault))}
        <p class="fault" role="alert">
          {refusalText(game, fault)}{#if line}<code>{line}</code>{/if}
        </p>
      {/if}
      <button class="btn primary large" data-action="start">
        {t(seated.some((seat) => seat.kind === 'invited') ? 'new.invite' : 'new.start')}
      </button>
    </div>
  </Form>
</PageLayout>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    align-items: start;
    gap: var(--space-4);
  }
  section :global(details) {
    margin-bottom: calc(-1 * var(--space-2));
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  section :global(details[open]) {
    margin-bottom: 0;
  }
  section :global(summary) {
    font-weight: 600;
    line-height: var(--target);
    cursor: pointer;
  }
  .start {
    position: sticky;
    bottom: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-3) 0;
    background: linear-gradient(transparent, var(--page) 12px);
  }
  .start .fault {
    max-width: 100%;
  }
  code {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .start button {
    width: min(22rem, 100%);
  }
</style>
