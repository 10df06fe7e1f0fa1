<script lang="ts">
  import Bell from '~icons/lucide/bell-ring';
  import { t } from '../i18n';
</script>

<div class="button-row">
  <a class="btn" href="/notices" data-action="notices"><Bell />{t('notices.link')}</a>
</div>
