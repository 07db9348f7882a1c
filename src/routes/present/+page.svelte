<script lang="ts">
	import { editorPage } from '$lib/features/stories/ui';
</script>

{#await editorPage() then { default: EditorPage }}<EditorPage />{/await}
