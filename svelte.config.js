import { siteAdapter } from './scripts/site-adapter.js';

/** @type {import('@sveltejs/kit').Config} */
export default {
	compilerOptions: { runes: true },
	kit: {
		adapter: siteAdapter(),
		files: { serviceWorker: 'src/lib/app/ui/offline/service-worker' },
		// The page registers it, because it may have to wait for it.
		serviceWorker: { register: false }
	}
};
