<script lang="ts">
  import Upload from '~icons/lucide/upload';

  let { label, onpick }: { label: string; onpick: (file: File) => void } = $props();

  function picked({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) onpick(input.files[0]);
    // The same file can then be picked again once it is mended.
    input.value = '';
  }
</script>

<label class="btn">
  <Upload />{label}<input class="visually-hidden" type="file" onchange={picked} />
</label>

<style>
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
</style>
