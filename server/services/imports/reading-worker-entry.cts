// The engine's worker-entry.cts says why Piscina is not given the module itself.
module.exports = import('./reading-worker.ts').then((worker) => worker.default);
