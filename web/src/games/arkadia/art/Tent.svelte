<!-- A tent camp, centred on the origin of its square. -->
<script lang="ts"></script>

<g stroke="#4a3520" stroke-width="1.2" stroke-linejoin="round">
  <ellipse cy="11" rx="26" ry="13" fill="var(--earth, #cdb684)" stroke="none" opacity=".85" />
  <path d="M-19 14 8 16 25 10 10 2Z" fill="#0003" stroke="none" />
  <path d="M-6-14 8-17 22 9 9 15Z" fill="#e6d5b0" />
  <path d="M-1.3-15 3.3-16 17.7 11 13.3 13Z" fill="#4f86ad" stroke="none" />
  <path d="M-6-14 8-17 22 9 9 15Z" fill="none" />
  <path d="M-6-14 9 15H-21Z" fill="#fff6df" />
  <path d="M-6-4Q-5 8 0 15H-12Q-7 8-6-4Z" fill="#5a3f27" />
  <path d="M-6-14v-10" />
  <path d="M-6-24 3-21.5-6-19Z" fill="#4f86ad" stroke-width=".8" />
</g>
