<!-- Shows its content to those whom the club admits, and the way in to the rest. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Lock from '~icons/lucide/lock-keyhole';
  import { t } from '../i18n';
  import Fault from '../widgets/Fault.svelte';
  import { club } from './club.svelte';
  import JoinForm from './JoinForm.svelte';

  let { children }: { children: Snippet } = $props();
  let password = $state('');
  let fault = $state.raw<unknown>(null);
</script>

{#await club.refresh() then}
  {#if club.info?.admitted}
    {@render children()}
  {:else}
    <section class="panel v-stack" data-members-only>
      <h2><Lock />{t('club.members-only')}</h2>
      <p>{t(club.info?.has_password ? 'club.by-password' : 'club.by-link')}</p>
      {#if club.info?.has_password}
        <JoinForm join={() => club.join({ password })} failed={(error) => (fault = error)}>
          <label class="field">
            <span>{t('club.password')}</span>
            <input
              class="input"
              type="password"
              required
              pattern=".*\S.*"
              maxlength="200"
              bind:value={password}
              oninput={() => (fault = null)}
            />
          </label>
          <Fault error={fault} />
        </JoinForm>
      {/if}
    </section>
  {/if}
{:catch error}
  <Fault {error} />
{/await}

<style>
  section {
    width: min(28rem, 100%);
    margin-inline: auto;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
</style>
