import { findChromium } from '../../scripts/chromium.js';

/** Chromium reads only the last `--disable-features`, so this one repeats what the tests need of Playwright's. */
const DISABLED_FEATURES = [
	// Playwright's, which keep requests as a test made them and keep the browser off the network.
	'AimEnabled',
	'AvoidCorsURLLoaderRestartOnRedirect',
	'AvoidUnnecessaryBeforeUnloadCheckSync',
	'DestroyProfileOnBrowserClose',
	'HttpsFirstBalancedModeAutoEnable',
	'HttpsUpgrades',
	'LensOverlay',
	'MediaRouter',
	'NetworkTimeServiceQuerying',
	'OptimizationHints',
	'PaintHolding',
	'PreconnectToSearch',
	'ThirdPartyStoragePartitioning',
	// Each test has a window of its own, for which Chromium would render the address bar's menus in advance.
	'PreloadTopChromeWebUI',
	'SpareRendererForSitePerProcess',
	'WebUIOmniboxAimPopup',
	'WebUIOmniboxPopup'
];

const FLAGS = [
	`--disable-features=${DISABLED_FEATURES}`,
	// A name that is not localhost, for the tests over plain HTTP.
	'--host-resolver-rules=MAP lectern.test 127.0.0.1'
];

/** Playwright's `launchOptions` for the tests' Chromium, with any further flags. */
export const launchWith = (flags = []) => ({ executablePath: findChromium(), args: [...FLAGS, ...flags] });
