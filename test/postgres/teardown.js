module.exports = () => globalThis.postgres?.remove();
