<!-- A shell that slows to a stop and bursts into a ring. Keep well below it, and the ring has room in it. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="aim">$rand * 24 - 12</direction>
      <speed>2.4</speed>
      <bulletRef label="orb-shell"/>
    </fire>
  </action>
  <bullet label="orb-shell">
    <action>
      <changeSpeed>
        <speed>0.1</speed>
        <term>70</term>
      </changeSpeed>
      <wait>80</wait>
      <actionRef label="burst">
        <param>10 + $rank * 14</param>
      </actionRef>
      <vanish/>
    </action>
  </bullet>
  <!-- $1 is the number of bullets. -->
  <action label="burst">
    <fire>
      <direction type="aim">0</direction>
      <speed>1.4</speed>
      <bullet/>
    </fire>
    <repeat>
      <times>$1 - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / ($1 - $1 % 1)</direction>
          <speed>1.4</speed>
          <bullet/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
