-- The views of the first five seconds, with their users
SELECT seen, name, city, page, status FROM user_views WHERE seen < '2025-03-01T09:00:05Z';

-- Errors on the home page in the first five minutes
SELECT seen, errors, views FROM errors_per_minute WHERE page = '/' AND seen < '2025-03-01T09:05';

-- One user's sessions
SELECT FROM_UNIXTIME(WINDOWSTART) AS began, seconds, views, exit_page FROM sessions WHERE user_id = 2;

-- Top pages
SELECT page, views, visitors FROM top_pages;
