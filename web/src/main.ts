import './shell/styles/tokens.css';
import './shell/styles/base.css';
import './shell/styles/controls.css';
