import { aptInstall, onPath } from '../support/programs.js';

/** Each program, and the Debian package that has it. */
const PACKAGES = {
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  Xvfb: 'xvfb',
};

export default function installMissingBrowsers() {
  const missing = () => Object.keys(PACKAGES).filter((program) => !onPath(program));
  if (missing().length === 0) return;
  // GTK needs some session bus, and the usual one would bring in a system service.
  aptInstall(...missing().map((program) => PACKAGES[program]), 'dbus-x11');
  if (missing().length > 0) throw new Error(`Install ${missing().join(', ')}, and run this again.`);
}
