import { mount } from 'svelte';
import App from './shell/App.svelte';
import { language } from './shell/i18n';
import { chosenLocale } from './shell/settings.svelte';
import './shell/styles/fonts.css';
import './shell/styles/tokens.css';
import './shell/styles/base.css';
import './shell/styles/controls.css';

language.use(chosenLocale()).then(() => mount(App, { target: document.body }));
