/**
 * For `worker.evaluate`. From then on, `self.traffic` counts what that worker asks of its GPU. The few bytes that each
 * dispatch is given as uniforms go with it, and are not counted as an upload.
 */
export function countGpuTraffic() {
	self.resetTraffic = () => {
		self.traffic = {
			dispatches: 0,
			submissions: 0,
			uploads: 0,
			uploadedBytes: 0,
			readBacks: 0,
			readBytes: 0,
			errorChecks: 0
		};
	};
	self.resetTraffic();
	const watch = (type, method, count) => {
		const original = self[type].prototype[method];
		self[type].prototype[method] = function (...args) {
			count(self.traffic, this, ...args);
			return original.apply(this, args);
		};
	};
	const upload = (traffic, bytes) => {
		traffic.uploads++;
		traffic.uploadedBytes += bytes;
	};
	watch('GPUComputePassEncoder', 'dispatchWorkgroups', (traffic) => traffic.dispatches++);
	watch('GPUQueue', 'submit', (traffic) => traffic.submissions++);
	watch('GPUDevice', 'popErrorScope', (traffic) => traffic.errorChecks++);
	watch('GPUQueue', 'writeBuffer', (traffic, _, buffer, __, data, ___, length = data.length) => {
		if (!(buffer.usage & self.GPUBufferUsage.UNIFORM)) upload(traffic, length * data.BYTES_PER_ELEMENT);
	});
	watch('GPUDevice', 'createBuffer', (traffic, _, { size, mappedAtCreation }) => {
		if (mappedAtCreation) upload(traffic, size);
	});
	watch('GPUBuffer', 'mapAsync', (traffic, buffer) => {
		traffic.readBacks++;
		traffic.readBytes += buffer.size;
	});
}
