import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import icons from 'unplugin-icons/vite';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';

/** With `MEEPLEHALL_GAMES=name`, builds only those games' code, which is quicker while working on one. */
function onlyGames(names: string[] | undefined): Plugin {
  return {
    name: 'only-games',
    enforce: 'pre',
    load(id) {
      const game = /src\/games\/([^/]+)\/(box|index)\.ts$/.exec(id)?.[1];
      return game && names && !names.includes(game) ? 'export default null' : null;
    },
  };
}

export default defineConfig({
  plugins: [
    onlyGames(process.env.MEEPLEHALL_GAMES?.split(',')),
    svelte(),
    icons({
      compiler: 'svelte',
      iconCustomizer(_collection, _icon, attributes) {
        attributes['aria-hidden'] = 'true';
      },
    }),
  ],
  resolve: { alias: { $shell: fileURLToPath(new URL('src/shell', import.meta.url)) } },
  build: {
    outDir: process.env.MEEPLEHALL_CLIENT_DIR ?? '../src/meeplehall/server/client',
    // The oldest browsers supported, as docs/playing.md lists them.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    emptyOutDir: true,
    reportCompressedSize: false,
  },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8000', ws: true } } },
  test: { include: ['src/**/*.test.ts'] },
});
