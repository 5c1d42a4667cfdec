// Why the WebAssembly cannot run. These stand apart from the engine's other messages, because hopslide-replay.js
// needs only these.

export const enLoading = {
  "no-wasm":
    "This browser cannot run hopslide, which needs Chrome 109, Firefox 115, Safari 16.4 or later, with WebAssembly turned on.",
  "wasm-failed": "WebAssembly could not start on this device. The cause was: {cause}",
  "worker-blocked": "The page blocked hopslide's worker. Its Content Security Policy needs: worker-src blob:",
  "wasm-blocked":
    "The page blocked WebAssembly. Its Content Security Policy needs: script-src 'wasm-unsafe-eval'",
};

export const zhHansLoading: typeof enLoading = {
  "no-wasm":
    "此浏览器无法运行 hopslide：需要 Chrome 109、Firefox 115、Safari 16.4 或更新的版本，并启用 WebAssembly。",
  "wasm-failed": "WebAssembly 无法在这台设备上启动。原因：{cause}",
  "worker-blocked": "页面阻止了 hopslide 的 Worker。内容安全策略需要加上：worker-src blob:",
  "wasm-blocked": "页面阻止了 WebAssembly。内容安全策略需要加上：script-src 'wasm-unsafe-eval'",
};

export const zhHantLoading: typeof enLoading = {
  "no-wasm":
    "此瀏覽器無法執行 hopslide：需要 Chrome 109、Firefox 115、Safari 16.4 或更新的版本，並啟用 WebAssembly。",
  "wasm-failed": "WebAssembly 無法在這台裝置上啟動。原因：{cause}",
  "worker-blocked": "網頁封鎖了 hopslide 的 Worker。內容安全政策需要加上：worker-src blob:",
  "wasm-blocked": "網頁封鎖了 WebAssembly。內容安全政策需要加上：script-src 'wasm-unsafe-eval'",
};
