import { defineConfig } from '@playwright/test';

// Served from a sub-path, as many hosts would.
const port = process.env.TEST_PORT ?? '4319';
const baseURL = `http://localhost:${port}/glassnet/`;

export default defineConfig({
  testDir: 'tests/browser',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    viewport: { width: 1280, height: 720 },
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: { executablePath: process.env.CHROMIUM_PATH },
  },
  webServer: {
    // Vite allows one preview of a project unless told otherwise, and `npm start` may be running.
    command: `node node_modules/vite/bin/vite.js preview --base /glassnet/ --port ${port} --strictPort --bypass-lock`,
    url: baseURL,
  },
});
