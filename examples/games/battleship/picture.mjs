export const picture = `<svg viewBox="0 0 120 90" stroke-linecap="round">
  <path fill="var(--blue-wash)" d="M0 0h120v90H0z"/>
  <path stroke="var(--line)" stroke-width=".6" d="M15 0v90M30 0v90M45 0v90M60 0v90M75 0v90M90 0v90M105 0v90M0 15h120M0 30h120M0 45h120M0 60h120M0 75h120"/>
  <g fill="var(--sheet)" stroke="var(--seat-1)" stroke-width="1.6">
    <rect x="16.5" y="16.5" width="57" height="12" rx="6"/><rect x="91.5" y="31.5" width="12" height="42" rx="6"/>
  </g>
  <path stroke="var(--red)" stroke-width="2" d="m34 19 7 7m0-7-7 7m15-7 7 7m0-7-7 7"/>
  <path stroke="var(--pencil)" stroke-width="4" d="M22.5 52.5h0M52.5 37.5h0M67.5 67.5h0M37.5 67.5h0"/></svg>`;
