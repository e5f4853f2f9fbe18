<?xml version="1.0"?>
<!-- A key: a shaft aimed at you, then teeth to one side of it. Step to the other side, your left. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">0</direction>
      <speed>1.6</speed>
      <bullet label="orb"/>
    </fire>
    <repeat>
      <times>3</times>
      <action>
        <wait>12</wait>
        <fire>
          <direction type="sequence">0</direction>
          <speed>1.6</speed>
          <bullet label="round"/>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>2</times>
      <action>
        <wait>12</wait>
        <fire>
          <direction type="sequence">0</direction>
          <speed>1.6</speed>
          <bullet label="round"/>
        </fire>
        <repeat>
          <times>2</times>
          <action>
            <fire>
              <direction type="sequence">-5</direction>
              <speed>1.6</speed>
              <bullet label="round"/>
            </fire>
          </action>
        </repeat>
        <wait>12</wait>
        <fire>
          <direction type="sequence">10</direction>
          <speed>1.6</speed>
          <bullet label="round"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
