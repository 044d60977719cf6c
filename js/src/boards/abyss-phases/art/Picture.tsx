export function Picture({ name }: { name: string }) {
  return (
    <svg class="tw-art" viewBox="0 0 80 60" preserveAspectRatio="xMidYMid slice" aria-hidden="true" data-name={name}>
      <ellipse cx="40" cy="32" rx="24" ry="16" fill="var(--tw-deep)" />
    </svg>
  );
}
