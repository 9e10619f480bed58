// React as the shop ships it. Its development build takes a stack trace for every element.
const { NODE_ENV } = process.env;
process.env.NODE_ENV = 'production';
await import('react/jsx-runtime');
await import('react-dom/server');
process.env.NODE_ENV = NODE_ENV;

// The commands that tests start must run with Node's own memory settings.
delete process.env.NODE_OPTIONS;
