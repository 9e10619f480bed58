/** Lets a test move `performance.now()`, which times the pauses that services ask for. */
export function useStopwatch() {
  const read = performance.now.bind(performance);
  let lead = 0;
  let spy;
  beforeAll(
    () => void (spy = jest.spyOn(performance, 'now').mockImplementation(() => read() + lead)),
  );
  afterAll(() => spy.mockRestore());
  return { advance: (milliseconds) => void (lead += milliseconds) };
}
