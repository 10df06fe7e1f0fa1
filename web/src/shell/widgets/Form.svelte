<!-- A form that is sent once at a time, and never by the Enter that an input method takes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    send: () => unknown;
    class?: string;
    children: Snippet;
  }

  /** Safari ends the composition first, and marks the key only by this legacy code. */
  const TAKEN_BY_INPUT_METHOD = 229;

  let { send, class: classes = 'v-stack', children }: Props = $props();
  let composing = false;
  let sending = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (composing || sending) return;
    sending = true;
    try {
      await send();
    } finally {
      sending = false;
    }
  }
</script>

<form
  class={classes}
  aria-busy={sending}
  onsubmit={submit}
  onkeydowncapture={(event) =>
    (composing = event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD)}
  onpointerdowncapture={() => (composing = false)}
  onkeyupcapture={() => (composing = false)}
>
  {@render children()}
</form>
