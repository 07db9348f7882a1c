<script lang="ts">
	import { ModelsPage } from '$lib/features/models/ui';
</script>

<ModelsPage />
