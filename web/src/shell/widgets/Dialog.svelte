<!-- A modal dialog, open for as long as it is mounted; on a phone, a sheet at the bottom. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Close from '~icons/lucide/x';
  import { t } from '../i18n';

  interface Props {
    title: string;
    onclose: () => void;
    width?: string;
    children: Snippet;
    actions?: Snippet;
  }

  let { title, onclose, width = '30rem', children, actions }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => {
      dialog.close();
      opener?.focus({ preventScroll: true });
    };
  }

  function cancel(event: Event): void {
    event.preventDefault();
    onclose();
  }
</script>

<dialog
  aria-labelledby={id}
  style:--width={width}
  oncancel={cancel}
  onpointerdown={(event) => event.target === event.currentTarget && cancel(event)}
  {@attach open}
>
  <header>
    <h2 {id}>{title}</h2>
    <button class="btn quiet icon" aria-label={t('common.close')} onclick={onclose}>
      <Close />
    </button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="body" tabindex="0">{@render children()}</div>
  {#if actions}<footer>{@render actions()}</footer>{/if}
</dialog>

<style>
  dialog {
    flex-direction: column;
    width: var(--width);
    max-width: calc(100vw - 2 * max(16px, env(safe-area-inset-left), env(safe-area-inset-right)));
    max-height: 90dvh;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow-2);
    font: var(--text-md) / 1.45 var(--font);
    text-align: start;
    animation: rise 0.16s ease-out;
  }
  dialog[open] {
    display: flex;
  }
  dialog::backdrop {
    background: rgb(10 16 15 / 0.55);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-3) var(--space-3) var(--space-1) var(--space-5);
  }
  h2 {
    overflow-wrap: anywhere;
  }
  .body {
    padding: var(--space-2) var(--space-5) var(--space-5);
    overflow: auto;
    outline-offset: -3px;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-5);
    border-top: 1px solid var(--line);
  }
  @media (max-width: 700px) {
    dialog {
      width: 100vw;
      max-width: none;
      margin-bottom: 0;
      padding-bottom: env(safe-area-inset-bottom);
      border-radius: var(--radius-lg) var(--radius-lg) 0 0;
    }
    header,
    .body,
    footer {
      padding-inline: var(--space-4);
    }
  }
  @keyframes rise {
    from {
      translate: 0 16px;
    }
  }
</style>
