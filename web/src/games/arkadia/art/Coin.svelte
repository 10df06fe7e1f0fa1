<!-- A piece of gold, centred on the origin. -->
<script lang="ts"></script>

<g stroke="#7a5410" stroke-width="1.6" stroke-linejoin="round">
  <circle cy="2" r="18" fill="#c48d1c" />
  <circle cy="-1" r="18" fill="#f6cb48" />
  <circle cy="-1" r="13.5" fill="none" stroke="#c48d1c" />
  <path d="M-8 5-9-7-4-2 0-9 4-2 9-7 8 5Z" fill="#b57f14" stroke="none" />
</g>
