-- The room store's atomic steps. in_redis.py appends a call to one of the functions at the end.
local PREFIX = 'blockyard:'
local DUE, ENDINGS, ENDED_AT = PREFIX .. 'due', PREFIX .. 'endings', PREFIX .. 'ended-at'
local LISTED, PUBLIC = PREFIX .. 'listed', PREFIX .. 'public'

local position = 0
local function take()
  position = position + 1
  return ARGV[position]
end

local now, recheck_at, deletion_remembered = take(), take(), take()

local function room(code) return PREFIX .. 'room:' .. code end
local function journal(code) return PREFIX .. 'journal:' .. code end
local function lease(token) return PREFIX .. 'lease:' .. token end
local function is_live(token) return token and redis.call('EXISTS', lease(token)) == 1 end
local function exists(code) return redis.call('ZSCORE', DUE, code) end
local function epoch_of(code) return tonumber(redis.call('HGET', room(code), 'epoch') or 0) end
local function address_of(token) return token and token:match('^[^/]*') end

local function own(code, token, epoch)
  redis.call('HSET', room(code), 'owner', token, 'epoch', epoch)
  redis.call('PERSIST', room(code))
  redis.call('ZADD', DUE, recheck_at, code)
end

local function set_or_drop(key, field, value)
  if value == '' then redis.call('HDEL', key, field) else redis.call('HSET', key, field, value) end
end

-- Reads one write's arguments whether or not it is allowed, so that the next starts in step.
local function write_room(code, allowed)
  local call = allowed and redis.call or function() end
  local page = take()
  if page ~= '' then
    call('RPUSH', journal(code), page)
    return
  end
  local snapshot, listing, public, fate, due_at = take(), take(), take(), take(), take()
  for _ = 1, tonumber(take()) do
    local match, number, data = take(), take(), take()
    call('HSET', PREFIX .. 'replay:' .. match, number, data)
  end
  for _ = 1, tonumber(take()) do
    local match, ending = take(), take()
    call('HSET', ENDINGS, match, ending)
    call('ZADD', ENDED_AT, now, match)
  end
  if not allowed then return end
  if fate == 'delete' then
    local epoch = epoch_of(code)
    call('DEL', room(code), journal(code))
    call('HSET', room(code), 'epoch', epoch + 1)
    call('PEXPIRE', room(code), deletion_remembered)
    call('ZREM', DUE, code)
    call('HDEL', LISTED, code)
    call('HDEL', PUBLIC, code)
    return
  end
  if snapshot ~= '' then
    call('HSET', room(code), 'snapshot', snapshot)
    call('DEL', journal(code))
    set_or_drop(LISTED, code, listing)
    set_or_drop(PUBLIC, code, public == '1' and listing or '')
  end
  if fate == 'release' then
    call('HDEL', room(code), 'owner')
    call('ZADD', DUE, due_at, code)
  end
end

local function leased_token()
  local token = take()
  if not is_live(token) then error({ err = 'LAPSED The lease has lapsed.' }) end
  return token
end

local function write()
  local token = leased_token()
  redis.call('PEXPIRE', lease(token), take())
  local lost, lapsed = {}, {}
  for _ = 1, tonumber(take()) do
    local other = take()
    if not is_live(other) then table.insert(lapsed, other) end
  end
  while position < #ARGV do
    local code = take()
    local allowed = redis.call('HGET', room(code), 'owner') == token
    if not allowed then table.insert(lost, code) end
    write_room(code, allowed)
  end
  return { lost, lapsed }
end

local function create()
  local code = take()
  if exists(code) then return 0 end
  own(code, '', epoch_of(code))
  write_room(code, true)
  return 1
end

local function claim()
  local token, code, want = leased_token(), take(), take()
  local owner = redis.call('HGET', room(code), 'owner')
  if owner ~= token and is_live(owner) then return { owner } end
  if want == 'ask' or (want == 'take' and not exists(code)) then return {} end
  local epoch = epoch_of(code) + 1
  own(code, token, epoch)
  local snapshot = redis.call('HGET', room(code), 'snapshot') or ''
  return { epoch, snapshot, redis.call('LRANGE', journal(code), 0, -1) }
end

local function take_due()
  local codes = redis.call('ZRANGEBYSCORE', DUE, 0, now, 'LIMIT', 0, take())
  for _, code in ipairs(codes) do redis.call('ZADD', DUE, recheck_at, code) end
  return codes
end

local function reclaim()
  local token, lost = leased_token(), {}
  while position < #ARGV do
    local code, epoch = take(), tonumber(take())
    local owner = redis.call('HGET', room(code), 'owner')
    local taken = epoch_of(code) > epoch and address_of(owner) ~= address_of(token)
    if taken then table.insert(lost, code) else own(code, token, epoch + 1) end
  end
  return lost
end
