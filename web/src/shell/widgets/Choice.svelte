<!-- One of a few values, as a row of buttons that are radio buttons underneath. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    values: readonly Value[];
    value: Value;
    text: (value: Value) => string;
  }

  let { label, values, value = $bindable(), text }: Props = $props();
  const name = $props.id();
</script>

<fieldset class="field">
  <legend>{label}</legend>
  <div>
    {#each values as each (each)}
      <label>
        <input
          class="covering"
          type="radio"
          {name}
          checked={each === value}
          onchange={() => (value = each)}
        />
        {text(each)}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 3px;
    border-radius: var(--radius);
    background: var(--surface-sunken);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 var(--space-2);
    border-radius: 8px;
    font-size: var(--text-sm);
    font-weight: 600;
    text-align: center;
  }
  /* Seven short values just fit across a phone. */
  div:has(:nth-child(7)) {
    gap: 0;
    padding-inline: 0;
  }
  div:has(:nth-child(7)) label {
    padding-inline: 2px;
  }
  label:hover {
    background: var(--surface);
  }
  label:has(:checked) {
    outline: 2px solid transparent;
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: var(--shadow-1);
  }
</style>
